"""The display list, and what can be told from one."""
