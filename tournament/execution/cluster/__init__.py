"""Legs on a Dask cluster: `client` runs with the organiser, and `worker` on each worker."""
