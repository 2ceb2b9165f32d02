"""Turns display lists into PDF files."""
