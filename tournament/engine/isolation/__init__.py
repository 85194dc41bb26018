"""The runner's hold on a bot's process. `launcher` is the one seam between platforms."""
