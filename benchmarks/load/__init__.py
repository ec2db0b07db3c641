"""Watchers, stalled uploads and busy phones against the production server: `make load`."""
