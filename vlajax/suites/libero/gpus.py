"""Lists EGL's devices and CUDA's GPUs, and chooses the EGL devices to render on.

EGL numbers the GPUs in another order than CUDA does, and ignores `CUDA_VISIBLE_DEVICES`, so the two lists are matched
by UUID. Listing loads the drivers, so it is done in a process of its own: `python -m` on this module, with `egl` or
`cuda`, prints that list as JSON.
"""

import ctypes
import json
import sys
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

_EGL_EXTENSIONS, _EGL_CUDA_DEVICE_NV, _EGL_DEVICE_UUID_EXT = 0x3055, 0x323A, 0x335C
_UUID_BYTES = 16
_MOST_EGL_DEVICES = 10  # MuJoCo and robosuite list no more than these.


class EglDevice(NamedTuple):
    """One entry of EGL's list. Its position in that list is its `MUJOCO_EGL_DEVICE_ID`."""

    kind: Literal["nvidia", "other", "software"]
    uuid: str | None = None


def choose_devices(devices: Sequence[EglDevice], cuda_uuids: Sequence[str], *, restricted: bool) -> list[list[int]]:
    """Returns groups of EGL indices, best first. Workers are spread over the first group in which some can draw.

    Args:
        devices: All of EGL's devices, in its order.
        cuda_uuids: The GPUs that CUDA lets this process use, in CUDA's order.
        restricted: Whether `CUDA_VISIBLE_DEVICES` is set. If so, no GPU is chosen unless it is known to be allowed.
    """

    def of_kind(kind: str) -> list[int]:
        return [index for index, device in enumerate(devices) if device.kind == kind]

    index_of = {devices[index].uuid: index for index in reversed(of_kind("nvidia"))}
    nvidia = [index_of[uuid] for uuid in dict.fromkeys(cuda_uuids) if uuid in index_of]
    groups = [nvidia] if restricted else [nvidia or of_kind("nvidia"), *([index] for index in of_kind("other"))]
    return [group for group in (*groups, of_kind("software")[:1]) if group]


def list_cuda_uuids() -> list[str]:
    """CUDA itself reads `CUDA_VISIBLE_DEVICES` here, in all its forms. This takes no memory on a GPU."""
    try:
        cuda = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return []
    count, device, uuid = ctypes.c_int(), ctypes.c_int(), ctypes.create_string_buffer(_UUID_BYTES)
    if cuda.cuInit(0) or cuda.cuDeviceGetCount(ctypes.byref(count)):  # They fail if no GPU is visible.
        return []
    uuids = []
    for ordinal in range(count.value):
        if cuda.cuDeviceGet(ctypes.byref(device), ordinal) or cuda.cuDeviceGetUuid(uuid, device):
            raise RuntimeError(f"CUDA gives no UUID for its device {ordinal}")
        uuids.append(uuid.raw.hex())
    return uuids


def list_egl_devices() -> list[EglDevice]:
    """Lists the devices without opening any of them."""
    egl = ctypes.CDLL("libEGL.so.1")
    egl.eglGetProcAddress.restype = ctypes.c_void_p

    def call(name: str, *arguments: Any, result: Any = ctypes.c_uint) -> Any:
        if not (address := egl.eglGetProcAddress(name.encode())):
            raise RuntimeError(f"this EGL has no {name}")
        return ctypes.CFUNCTYPE(result)(address)(*arguments)

    def describe(handle: ctypes.c_void_p) -> EglDevice:
        extensions = (call("eglQueryDeviceStringEXT", handle, _EGL_EXTENSIONS, result=ctypes.c_char_p) or b"").split()
        if b"EGL_NV_device_cuda" not in extensions:
            return EglDevice("software" if b"EGL_MESA_device_software" in extensions else "other")
        uuid, size, ordinal = ctypes.create_string_buffer(_UUID_BYTES), ctypes.c_int(), ctypes.c_ssize_t()
        if b"EGL_EXT_device_persistent_id" in extensions and call(
            "eglQueryDeviceBinaryEXT", handle, _EGL_DEVICE_UUID_EXT, _UUID_BYTES, uuid, ctypes.byref(size)
        ):
            return EglDevice("nvidia", uuid.raw.hex())
        if call("eglQueryDeviceAttribEXT", handle, _EGL_CUDA_DEVICE_NV, ctypes.byref(ordinal)):
            return EglDevice("nvidia", dict(enumerate(list_cuda_uuids())).get(ordinal.value))
        return EglDevice("nvidia")

    handles, count = (ctypes.c_void_p * _MOST_EGL_DEVICES)(), ctypes.c_int()
    if not call("eglQueryDevicesEXT", len(handles), handles, ctypes.byref(count)):
        raise RuntimeError("EGL cannot list its devices")
    return [describe(ctypes.c_void_p(handle)) for handle in handles[: count.value]]


if __name__ == "__main__":
    print(json.dumps(list_egl_devices() if sys.argv[1] == "egl" else list_cuda_uuids()))
