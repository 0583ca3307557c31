"""What a messenger shows for a link. It depends on the address alone, so it tells nothing private."""

from html import escape
from typing import Literal

from pisti_texts import text

Subject = Literal["site", "invitation", "event", "group", "rules"]


def preview_tags(subject: Subject, language: str, origin: str | None) -> str:
    """There is no og:url: some apps would link to it, and so lose the key after an invitation's `#`."""
    title = text(language, f"server.previews.{subject}.title")
    description = text(language, f"server.previews.{subject}.text")
    graph = {
        "type": "website",
        "site_name": "Pişti",
        "locale": text(language, "server.locale"),
        "title": title,
        "description": description,
    }
    twitter = {"card": "summary_large_image", "title": title, "description": description}
    if origin:
        picture = {"image": f"{origin}/preview.jpg", "image:alt": text(language, "server.picture")}
        graph |= picture | {"image:width": "1200", "image:height": "630"}
        twitter |= picture
    tags = [
        ('name="description"', description),
        *((f'property="og:{name}"', content) for name, content in graph.items()),
        *((f'name="twitter:{name}"', content) for name, content in twitter.items()),
    ]
    return "".join(f'<meta {key} content="{escape(content)}" />' for key, content in tags)
