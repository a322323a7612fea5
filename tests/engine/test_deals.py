import pytest

from solrace.engine import fresh_number, parse_number


@pytest.mark.parametrize("text", ["0", "-1", "", "1.0", "1e3", "١", "1_0", "1" * 21, "1\n"])
def test_what_is_no_deal_number(text):
    with pytest.raises(ValueError, match="deal number"):
        parse_number(text)


def test_fresh_numbers_have_twenty_digits_and_differ():
    numbers = {fresh_number() for _ in range(200)}
    assert (len(numbers), {len(str(number)) for number in numbers}) == (200, {20})
