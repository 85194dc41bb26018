"""Windows' job objects, which limit and end a process together with all that it starts.

This uses ctypes, because pywin32 has no wheel for free-threaded Python.
"""

import ctypes
import sys
from ctypes import wintypes

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = wintypes.HANDLE
_kernel.OpenProcess.restype = wintypes.HANDLE
_kernel.VirtualAlloc.restype = wintypes.LPVOID

_EXTENDED_LIMIT_INFORMATION = 9
_LIMIT_JOB_MEMORY = 0x200
#: Without this, a bot that crashes waits on a dialog, and seems to have run out of time.
_LIMIT_DIE_ON_UNHANDLED_EXCEPTION = 0x400
_LIMIT_KILL_ON_JOB_CLOSE = 0x2000
_PROCESS_TERMINATE, _PROCESS_SET_QUOTA = 0x1, 0x100
_MEM_COMMIT, _MEM_RESERVE, _MEM_RELEASE, _PAGE_READWRITE = 0x1000, 0x2000, 0x8000, 0x4


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("PerProcessUserTimeLimit", ctypes.c_int64),
        ("PerJobUserTimeLimit", ctypes.c_int64),
        ("LimitFlags", wintypes.DWORD),
        ("MinimumWorkingSetSize", ctypes.c_size_t),
        ("MaximumWorkingSetSize", ctypes.c_size_t),
        ("ActiveProcessLimit", wintypes.DWORD),
        ("Affinity", ctypes.c_size_t),
        ("PriorityClass", wintypes.DWORD),
        ("SchedulingClass", wintypes.DWORD),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("BasicLimitInformation", _BasicLimits),
        ("IoInfo", ctypes.c_uint64 * 6),
        ("ProcessMemoryLimit", ctypes.c_size_t),
        ("JobMemoryLimit", ctypes.c_size_t),
        ("PeakProcessMemoryUsed", ctypes.c_size_t),
        ("PeakJobMemoryUsed", ctypes.c_size_t),
    )


class JobObject:
    """Its processes are killed when it is closed, or when the process that made it ends."""

    def __init__(self) -> None:
        self._handle = _new_job(_LIMIT_KILL_ON_JOB_CLOSE | _LIMIT_DIE_ON_UNHANDLED_EXCEPTION)

    def add(self, pid: int) -> None:
        _assign(self._handle, pid)

    def close(self) -> None:
        _kernel.CloseHandle(self._handle)


def limit_own_memory(limit: int) -> bool:
    """Caps the bytes that this process may commit. Says whether the system enforces that."""
    job = _new_job(_LIMIT_JOB_MEMORY, limit)
    try:
        _assign(job, _kernel.GetCurrentProcessId())
    finally:
        _kernel.CloseHandle(job)  # The limit stays, and there is no handle left to lift it with.
    # Wine accepts the limit and ignores it. Pages that are never touched cost nothing.
    size = ctypes.c_size_t(limit)
    block = _kernel.VirtualAlloc(None, size, _MEM_COMMIT | _MEM_RESERVE, _PAGE_READWRITE)
    if block:
        _kernel.VirtualFree(wintypes.LPVOID(block), ctypes.c_size_t(0), _MEM_RELEASE)
    return not block


def _new_job(flags: int, memory: int = 0) -> wintypes.HANDLE:
    job = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
    limits = _ExtendedLimits(_BasicLimits(LimitFlags=flags), JobMemoryLimit=memory)
    information = (_EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits))
    _checked(_kernel.SetInformationJobObject(job, *information))
    return job


def _assign(job: wintypes.HANDLE, pid: int) -> None:
    rights = _PROCESS_TERMINATE | _PROCESS_SET_QUOTA
    process = wintypes.HANDLE(_checked(_kernel.OpenProcess(rights, False, pid)))
    try:
        _checked(_kernel.AssignProcessToJobObject(job, process))
    finally:
        _kernel.CloseHandle(process)


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
