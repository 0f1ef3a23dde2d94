"""HTML from templates, in which users' text stays text."""

from pathlib import Path


def fill(template: Path, **values: object) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(template.parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    page = environment.get_template(template.name).render(values)
    # A file name that is not valid Unicode cannot be written as it is.
    return page.encode(errors="replace").decode()
