"""Legs on a Dask cluster. The organiser runs `ground` and `client`, and each worker `worker`."""
