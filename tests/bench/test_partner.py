from bench import partner, partner_games


def test_clues_that_the_associations_were_written_without_are_mostly_understood():
    rates = partner.clue_rates({})
    assert rates["count"] == 200
    assert rates["within_five"] >= 0.6


def test_a_simulated_game_is_scored_by_the_rules():
    def score(*odds):
        return partner_games.Game(0, partner_games.Odds(*odds), partner.CLUES, {}, []).play()

    assert score(0, 0, 0, 0) < 400 < score(1, 1, 1, 1)
