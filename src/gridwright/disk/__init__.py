"""What only a desktop has: files, a decoder of pictures, and other processes."""
