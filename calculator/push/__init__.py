"""Tells open pages that a sheet or a club has changed. It carries versions, never content."""
