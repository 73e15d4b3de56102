"""Motion samples in, putts out."""
