"""Everything outside the program: cameras, serial ports, files and golf simulators."""
