import qipan


def test_a_tag_means_what_it_does_in_go():
    text = {"en": "horse", "zh-Hans": "马", "zh-Hant": "馬"}
    assert [qipan.text_in(text, tag) for tag in ("zh", "zh-CN", "zh-TW", "zh_HK.UTF-8", "zh-Hans-HK", "fr")] == [
        *"马马馬馬马",
        "horse",
    ]
    assert qipan.text_in({"zh-Hant": "馬"}, "en") == "馬"
