import random

from reverie.core.bits import count, lowest


def test_products_that_overflow_a_word_still_give_the_right_bits():
    rng = random.Random(1)
    for index in range(62):
        for mask in (1 << index, 2**62 - (1 << index), (rng.getrandbits(62 - index) | 1) << index):
            assert (lowest(mask), count(mask)) == (index, mask.bit_count())
