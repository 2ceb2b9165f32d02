"""Turns chapters, cards and witnesses into a website and a PDF."""
