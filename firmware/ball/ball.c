/* The tethered ball: streams two accelerometer axes at 1 kHz, and lights a lamp when the game is ready.
 * For an ATmega328P (Arduino Uno or Nano) or an ATmega32, at 16 MHz. docs/build-ball.md gives the protocol. */

#include <avr/interrupt.h>
#include <avr/io.h>
#include <stdlib.h>
#include <util/atomic.h>

/* The sensor, as wired in the guide: an ADXL326, with 3.3 V on AREF. The guide has the values for others. */
#ifndef COUNTS_PER_G
#define COUNTS_PER_G 19.5
#define RANGE_G 18
#endif
#define ZERO 512 /* the reading at 0 g */

#define BAUD 500000
#define RATE 1000      /* samples a second */
#define LAMP_TICKS 1000 /* the lamp goes out if the game says nothing for this long */
#define X_CHANNEL 0
#define Y_CHANNEL 1
#define LAMP _BV(PB5) /* pin 13, the Arduino's own LED */

#define QUOTE(text) #text
#define TEXT(macro) QUOTE(macro)
#define COUNTS "(" TEXT(COUNTS_PER_G) " per g)"
#define HEADER "# range " TEXT(RANGE_G) " g\ntick (" TEXT(RATE) " Hz),ax " COUNTS ",ay " COUNTS ",check\n"

#ifdef UDR0 /* the ATmega328P's names for the ATmega32's registers */
#define UDR UDR0
#define UCSRA UCSR0A
#define UCSRB UCSR0B
#define UBRRH UBRR0H
#define UBRRL UBRR0L
#define RXC RXC0
#define UDRE UDRE0
#define RXEN RXEN0
#define TXEN TXEN0
#define TIMSK TIMSK1
#endif

static volatile uint16_t ticks;

ISR(TIMER1_COMPA_vect) { ticks++; }

static void set_up(void) {
    DDRB |= LAMP;
    UCSRA = 0; /* a bootloader may have left double speed on */
    UBRRH = 0;
    UBRRL = F_CPU / 16 / BAUD - 1;
    UCSRB = _BV(RXEN) | _BV(TXEN);
    ADCSRA = _BV(ADEN) | _BV(ADPS2) | _BV(ADPS1); /* 52 us a reading */
    OCR1A = F_CPU / RATE - 1;
    TCCR1B = _BV(WGM12) | _BV(CS10);
    TIMSK = _BV(OCIE1A);
    sei();
}

/* Counting in the interrupt means that a sample missed while printing leaves a gap in the ticks. */
static uint16_t next_tick(void) {
    uint16_t before, now;
    ATOMIC_BLOCK(ATOMIC_FORCEON) { before = ticks; }
    do {
        ATOMIC_BLOCK(ATOMIC_FORCEON) { now = ticks; }
    } while (now == before);
    return now;
}

static int16_t read_axis(uint8_t channel) {
    ADMUX = channel; /* measured against AREF: any other reference would short the supply on that pin */
    ADCSRA |= _BV(ADSC);
    loop_until_bit_is_clear(ADCSRA, ADSC);
    return ADC - ZERO;
}

static void print(const char *text) {
    while (*text) {
        loop_until_bit_is_set(UCSRA, UDRE);
        UDR = *text++;
    }
}

static void print_sample(uint16_t tick, int16_t x, int16_t y) {
    char digits[7];
    print(utoa(tick, digits, 10));
    print(",");
    print(itoa(x, digits, 10));
    print(",");
    print(itoa(y, digits, 10));
    print(",");
    print(utoa((uint8_t)(tick + x + y), digits, 10));
    print("\n");
}

static void obey_game(void) {
    static uint16_t lamp_ticks;
    while (bit_is_set(UCSRA, RXC)) {
        char signal = UDR;
        if (signal == 'R') lamp_ticks = LAMP_TICKS;
        if (signal == 'W') lamp_ticks = 0;
        if (signal == '?') print(HEADER);
    }
    if (lamp_ticks) {
        lamp_ticks--;
        PORTB |= LAMP;
    } else {
        PORTB &= ~LAMP;
    }
}

int main(void) {
    set_up();
    print("\n" HEADER);
    for (;;) {
        uint16_t tick = next_tick();
        /* In the order x, y, y, x, both averages belong to the same instant. */
        int16_t x = read_axis(X_CHANNEL);
        int16_t y = read_axis(Y_CHANNEL);
        y += read_axis(Y_CHANNEL);
        x += read_axis(X_CHANNEL);
        print_sample(tick, x >> 1, y >> 1);
        obey_game();
    }
}
