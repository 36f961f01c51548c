"""A later visit starts from the memory that an earlier one kept, or else from the beginning."""

import pytest

from tests.hosts.web.browser import BOOT, KEPT, RESTORED, Tab

pytestmark = pytest.mark.xdist_group("web")

SPOIL = """async spoil => {
  const cache = await caches.open((await caches.keys())[0]);
  const [request] = await cache.keys("snapshot", { ignoreSearch: true });
  const bytes = new Uint8Array(await (await cache.match(request)).arrayBuffer());
  await cache.put(request, new Response(spoil == "cut" ? bytes.slice(0, 1e6) : bytes.reverse()));
}"""


def kept(tab, wanted=True):
    for _ in range(BOOT // 100):
        if tab.page.evaluate(KEPT) == wanted:
            return tab
        tab.page.wait_for_timeout(100)
    raise AssertionError(f"kept is never {wanted}")


@pytest.fixture(scope="module")
def returning(browser, address):
    with browser.new_context(reduced_motion="reduce") as context:
        yield kept(Tab(context, address))


def test_a_restored_visit_has_its_own_luck_and_saves_and_every_games_files(returning):
    seeds = set()
    for visit in range(2):
        tab = returning.reload()
        assert tab.page.evaluate(RESTORED)
        assert tab.python("app.shell.store.settings.get('visits')") == (visit or None)
        tab.python(f"app.shell.store.settings.set('visits', {visit + 1}); import floppybox")
        seeds.add(tab.python("str(floppybox.new('chase').seed)"))
    assert len(seeds) == 2
    hints = "[floppybox.bot(n).choose(floppybox.new(n)) for n in ('cmaze', 'sorry', 'peanut')]"
    assert all(tab.python(hints))
    assert tab.errors == []


@pytest.mark.parametrize("spoil", ["cut", "reverse"])
def test_a_spoilt_snapshot_gives_a_plain_start_and_is_replaced(returning, spoil):
    returning.page.evaluate(SPOIL, spoil)
    assert not returning.reload().page.evaluate(RESTORED)
    assert kept(returning).reload().page.evaluate(RESTORED)


def test_after_a_failure_the_start_is_plain(returning):
    returning.python("app.input.key = lambda *_: 1 / 0")
    kept(returning.keys("1"), False)
    assert not returning.reload().page.evaluate(RESTORED)
    kept(returning)
