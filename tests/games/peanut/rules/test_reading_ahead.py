import pytest

from floppybox.games.peanut.rules import answers


def test_an_interrupted_first_answer_leaves_no_half_learnt_vocabulary(monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(answers, "_learnt", {})
    with monkeypatch.context() as patch:
        patch.setattr(answers, "_telling", interrupt)
        with pytest.raises(KeyboardInterrupt):
            answers.understand("adornments", "specs")
    assert answers.understand("adornments", "specs") == ("glasses",)
