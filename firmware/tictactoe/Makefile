# make flash DRIVE=/media/you/OPENMV    copy the game to a camera that is plugged in as a USB drive

.PHONY: flash

flash:
	test -d "$(DRIVE)" || { echo "Give the camera's drive, as in: make flash DRIVE=/media/you/OPENMV"; exit 2; }
	mkdir -p "$(DRIVE)/tiny"
	cp ../../src/rumpus/tiny/*.py "$(DRIVE)/tiny/"
	cp main.py "$(DRIVE)/"
