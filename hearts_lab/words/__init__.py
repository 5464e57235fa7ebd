"""Words that go in and out, and know no rule of Hearts. Only the standard library is used."""
