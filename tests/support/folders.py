"""Folders of files, written from text."""


def write_files(root, files):
    """Writes `{relative path: text or bytes}` under `root`. A path that ends in `/` is an empty folder."""
    for name, content in files.items():
        path = root / name
        if name.endswith("/"):
            path.mkdir(parents=True, exist_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)


def relative_names(paths, root):
    return [path.relative_to(root).as_posix() for path in paths]
