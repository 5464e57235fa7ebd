import codecs

import pytest

from hearts_lab.formats.files import decode


@pytest.mark.parametrize("text", ["name: שרה", "name: 李", "name: Zoë", "Q♠", "x"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_short_text_is_read_as_it_was_typed(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_an_empty_file_is_read_quietly(caplog):
    assert decode(b"") == ""
    assert caplog.text == ""


@pytest.mark.parametrize("text", ["name: Zoë", "“Søren” – €5", "é"])
def test_the_other_encodings_that_editors_save(text):
    assert decode(text.encode("cp1252")) == text
    assert decode(codecs.BOM_UTF16_BE + text.encode("utf-16-be")) == text


def test_a_photo_is_refused():
    with pytest.raises(ValueError, match="isn't a text file"):
        decode(b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x81\x8d")
