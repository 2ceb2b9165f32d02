"""From text to every way in which its sentences parse."""
