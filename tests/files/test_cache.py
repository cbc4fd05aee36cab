import shutil

from domino_history.files.cache import fingerprint


def test_a_fingerprint_follows_contents_names_and_settings_but_not_the_folder(tmp_path):
    def of(folder, *settings):
        return fingerprint((tmp_path / folder).rglob("*"), *settings)

    (here := tmp_path / "here").mkdir()
    (here / "a").write_text("12")
    (here / "b").write_text("3")
    shutil.copytree(here, tmp_path / "there")
    assert of("here") == of("there")
    seen = {of("here"), of("here", "a setting")}
    (here / "a").write_text("1")
    (here / "b").write_text("23")
    seen.add(of("here"))
    (here / "b").rename(here / "c")
    assert len({*seen, of("here")}) == 4
