"""Changes to a PyTorch π0.5's folder, and a reader of what conversion makes of it."""

import json

import safetensors.numpy
import tensorstore

from benchmarks.pi05_checkpoint import POSTPROCESSOR, PREPROCESSOR, WEIGHTS

POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 14467165872\n"


def leaves(converted):
    """Each weight by its path, read as plain Zarr."""
    return {
        array.name.removeprefix("params.").replace(".", "/"): tensorstore.open(
            {"driver": "zarr", "kvstore": {"driver": "file", "path": str(array)}}
        )
        .result()
        .read()
        .result()
        for array in (converted / "params").glob("params.*")
    }


def in_json(name, change):
    def apply(folder):
        content = json.loads((folder / name).read_text())
        change(content)
        (folder / name).write_text(json.dumps(content))

    return apply


def config(**fields):
    return in_json("config.json", lambda content: content.update(fields))


def steps(change, file=PREPROCESSOR):
    return in_json(file, lambda content: change(content["steps"]))


def step(name, **settings):
    def change(listed):
        next(each for each in listed if each["registry_name"].startswith(name))["config"].update(settings)

    return steps(change, POSTPROCESSOR if name in ("unnormalizer", "absolute") else PREPROCESSOR)


def rewritten(change, file=WEIGHTS):
    """`change` gets a safetensors file's tensors, and gives those to save in their place."""
    return lambda folder: safetensors.numpy.save_file(change(safetensors.numpy.load_file(folder / file)), folder / file)


def tensors(changed, file=WEIGHTS):
    """Adds or replaces some tensors, and removes those that are None."""
    return rewritten(lambda held: {name: each for name, each in (held | changed).items() if each is not None}, file)


def written(name, text):
    def apply(folder):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)

    return apply


def removed(*names):
    return lambda folder: [(folder / name).unlink() for name in names]


def cut(name):
    return lambda folder: (folder / name).write_bytes((folder / name).read_bytes()[:-9])


def both(*changes):
    return lambda folder: [change(folder) for change in changes]
