"""Traces as JSON files. docs/traces.md describes the format."""

from mazerender.tracefile.format import Recording
from mazerender.tracefile.loading import is_trace, load_recording
from mazerender.tracefile.saving import save_recording

__all__ = ["Recording", "is_trace", "load_recording", "save_recording"]
