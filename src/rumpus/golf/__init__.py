"""Mini-golf: courses, physics and rules. No devices, no clock, no OpenCV."""
