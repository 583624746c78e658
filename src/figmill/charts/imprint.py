"""What a publisher puts around a chart. None of it is data, and none of it says anything about the table."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Imprint:
    note: str = ""  # a paragraph below the plot
    brand: str = ""  # the publisher's name, on a line of its own at the foot
    logo: str = ""  # the same on a badge in the top right corner
    rights: str = ""  # a copyright or a licence, at the foot on the right
    links: tuple[str, ...] = ()  # two, in the bottom corners
    toolbar: tuple[str, ...] = ()  # the names of icons, down the right edge
    rules: bool = False  # a line along the top of the page, and one along its bottom
    tab: bool = False  # a block of colour in the top left corner

    @property
    def parts(self) -> dict[str, str]:
        """Each text, with the part that it plays."""
        parts = dict.fromkeys((self.note, self.rights), "note")
        parts |= dict.fromkeys((self.brand, self.logo), "logo")
        parts |= dict.fromkeys(self.links, "link")
        parts.pop("", None)
        return parts

    def __bool__(self) -> bool:
        return bool(self.parts or self.toolbar) or self.rules or self.tab
