import pytest

from floppybox.games.peanut.rules import answers, vocabulary


def test_an_interrupted_first_answer_leaves_no_half_learnt_vocabulary(monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(vocabulary, "_learnt", {})
    with monkeypatch.context() as patch:
        patch.setattr(vocabulary, "_without_glue", interrupt)
        with pytest.raises(KeyboardInterrupt):
            answers.understand("adornments", "specs")
    assert answers.understand("adornments", "specs") == ("glasses",)
