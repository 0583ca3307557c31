"""Where things lie on the screen, and whether they fit."""

from playwright.async_api import expect

CLIPPED = """async elements => (await document.fonts.ready, elements)
    .filter(each => each.checkVisibility({opacityProperty: true}))
    .filter(each => Math.max(each.scrollWidth, each.offsetWidth) > each.parentElement.clientWidth)
    .map(each => each.textContent)"""
SPARE_WIDTH = """async element => {
    await document.fonts.ready;
    const range = new Range();
    range.selectNodeContents(element);
    const [own, last] = [element.getBoundingClientRect(), [...range.getClientRects()].at(-1)];
    return 2 * (own.right - last.right);
}"""


async def edges(locator):
    """Of every match, once nothing is on its way in."""
    await expect(locator.first).to_be_visible()
    return await locator.evaluate_all(
        """async elements => {
            await document.fonts.ready;
            const brief = each => each.effect.getComputedTiming().endTime < 2000;
            const moving = document.getAnimations().filter(brief);
            await Promise.allSettled(moving.map(each => each.finished));
            return elements.map(each => each.getBoundingClientRect().toJSON());
        }"""
    )


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0 and down > 0
