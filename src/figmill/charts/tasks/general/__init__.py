"""The kinds of question that any chart family may be asked, as far as its traits allow."""
