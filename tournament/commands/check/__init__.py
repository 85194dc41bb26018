"""Screening: does a bot load, play every corner legally, keep to the limits and repeat itself?"""
