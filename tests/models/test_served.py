import io
import json
import threading

import pytest
from chat_server import Raw, completion, picture_of, prompt_of, serving
from PIL import Image

from figmill.core.errors import Failure, UsageError
from figmill.models import Reply, Request, Settings, open_model

KEY = "sk-test-0123456789"


def ask(server, request=None, **settings):
    model = open_model("m", Settings(base_url=server.url, **{"retries": 0} | settings))
    return dict(model.replies([(0, request or Request("hello"))]))[0]


def test_a_reply_carries_its_token_counts_and_whether_it_was_cut():
    with serving(lambda _: completion("Hal", "length")) as server:
        assert ask(server, max_new_tokens=3) == Reply("Hal", "", True, 7, 3)
    assert (server.seen[0]["max_tokens"], server.seen[0]["temperature"]) == (3, 0)


@pytest.mark.parametrize(
    "trouble", [Raw(429, headers={"Retry-After": "0.01"}), Raw(500, "oops"), Raw(body='{"choi', missing=50)]
)
def test_passing_trouble_is_retried(trouble):
    responses = [trouble, "fine"]
    with serving(lambda _: responses.pop(0)) as server:
        assert ask(server, retries=1).text == "fine"


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (Raw(429, '{"error": {"message": "slow down"}}'), "HTTP 429: slow down"),
        (Raw(500), "HTTP 500"),
        (Raw(body='{"choi', missing=50), "connection"),
        (Raw(body='{"choi'), "JSON"),
        (Raw(body='{"choices": []}'), "no chat completion"),
        (Raw(body="<html>", headers={"Content-Type": "text/html"}), "no chat completion"),
        (completion("so", "content_filter"), "content_filter"),
    ],
)
def test_lasting_trouble_is_an_error_and_no_answer(response, cause):
    with serving(lambda _: response) as server:
        reply = ask(server)
    assert cause in reply.error
    assert not reply.text


def test_a_stalled_server_times_out_and_is_soon_left_alone():
    over = threading.Event()
    with serving(lambda _: over.wait() and "late") as server:
        model = open_model("m", Settings(base_url=server.url, timeout=0.2, retries=0, concurrency=8))
        errors = [reply.error for _, reply in model.replies((n, Request("hi")) for n in range(200))]
        over.set()
    assert len(errors) == 200
    assert all(errors)
    assert any("--timeout" in error for error in errors)
    assert len(server.seen) <= 16


def test_a_refused_key_stops_the_run_and_is_not_quoted(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with serving(lambda body: Raw(401, body["authorization"])) as server, pytest.raises(UsageError) as refusal:
        ask(server)
    assert server.seen[0]["authorization"] == f"Bearer {KEY}"
    assert "OPENAI_API_KEY" in str(refusal.value)
    assert KEY not in str(refusal.value)


@pytest.mark.parametrize("echo", [lambda key: Raw(500, f"bad {key}"), lambda key: f"your key is {key}"])
def test_an_echoed_key_is_masked(monkeypatch, echo):
    monkeypatch.setenv("OTHER_KEY", KEY)
    with serving(lambda body: echo(body["authorization"])) as server:
        reply = ask(server, api_key_env="OTHER_KEY")
    assert "Bearer [key]" in reply.text + reply.error


def test_parameters_that_a_server_refuses_are_dropped_or_renamed():
    def strict(body):
        bad = next((name for name in ("response_format", "max_tokens") if name in body), None)
        return Raw(400, json.dumps({"error": {"message": f"Unsupported parameter: {bad}"}})) if bad else "{}"

    with serving(strict) as server:
        reply = ask(server, Request("hi", schema={"type": "object"}))
    assert (reply.text, reply.dropped) == ("{}", ("response_format",))
    assert server.seen[0]["response_format"]["json_schema"]["schema"] == {"type": "object"}
    assert server.seen[-1]["max_completion_tokens"] == 4096


def test_an_error_that_quotes_a_prompt_changes_no_other_request():
    with serving(lambda body: "ok" if "?" not in prompt_of(body) else Raw(422, prompt_of(body))) as server:
        model = open_model("m", Settings(base_url=server.url, retries=0))
        assert model.reply(Request("What is the temperature?")).error
        assert model.reply(Request("hi")).text == "ok"
    assert server.seen[-1]["temperature"] == 0


def test_64_requests_are_in_flight_at_once_and_each_gets_its_own_reply():
    together = threading.Barrier(64, timeout=30)
    with serving(lambda body: together.wait() + 1 and prompt_of(body)) as server:
        model = open_model("m", Settings(base_url=server.url, concurrency=64, retries=0))
        replies = dict(model.replies((str(n), Request(str(n))) for n in range(128)))
    assert {key: reply.text for key, reply in replies.items()} == {str(n): str(n) for n in range(128)}


def test_a_picture_is_sent_on_white_and_shrunk():
    file = io.BytesIO()
    Image.new("RGBA", (400, 200)).save(file, "PNG")
    with serving(lambda _: "ok") as server:
        ask(server, Request("hi", file.getvalue()), max_pixels=5000)
    sent = picture_of(server.seen[0])
    assert (sent.size, sent.getpixel((5, 5))) == ((100, 50), (255, 255, 255))


@pytest.mark.parametrize("content", ["", " \n", None])
def test_an_empty_completion_is_an_answer_but_none_to_a_single_question(content):
    with serving(lambda _: completion(content)) as server:
        reply = ask(server)
        with pytest.raises(Failure, match="empty"):
            open_model("m", Settings(base_url=server.url)).ask(Request("hi"))
    assert (reply.error, reply.text.strip()) == ("", "")


def test_without_the_extra_the_message_names_the_install_command(monkeypatch):
    monkeypatch.setattr("figmill.models.find_spec", lambda _: None)
    with pytest.raises(UsageError, match=r"pip install 'figmill\[local\]'"):
        open_model("some/model")
