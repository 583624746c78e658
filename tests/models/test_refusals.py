"""Errors in the shapes that OpenAI, vLLM, OpenRouter, Gemini and Anthropic send them."""

import io
import json

import pytest
from chat_server import Raw, error, prompt_of, serving
from PIL import Image

from figmill import UsageError
from figmill.models import Request, Settings, open_model

KEY = "sk-proj-0123456789wxyz"
OVER_QUOTA = "You exceeded your current quota, please check your plan and billing details."
CONTEXT = "'max_tokens' or 'max_completion_tokens' is too large: 4096. This model's maximum context length is 2048."


def in_a_list(status, message, **fields):
    return Raw(status, json.dumps([{"error": {"code": status, "message": message, **fields}}]))


def in_a_choice(code, message):
    choice = {"message": {"content": "Par"}, "finish_reason": "stop", "error": {"code": code, "message": message}}
    return Raw(200, json.dumps({"choices": [choice]}))


def replies(server, count=40, image=None, retries=0):
    model = open_model("m", Settings(base_url=server.url, concurrency=2, retries=retries))
    return dict(model.replies((n, Request(f"Question {n}.", image)) for n in range(count)))


@pytest.mark.parametrize(
    ("response", "reason", "cure"),
    [
        (error(429, OVER_QUOTA, code="insufficient_quota"), "current quota", "no quota"),
        (in_a_list(429, OVER_QUOTA, details=[{"quotaId": "RequestsPerDayPerModel"}]), "current quota", "no quota"),
        (error(402, "Insufficient credits", code=402), "Insufficient credits", "no quota"),
        (error(200, "Insufficient credits", code=402), "inside HTTP 200: Insufficient credits", "no quota"),
        (error(200, "Who are you?", code="invalid_api_key"), "Who are you?", "OPENAI_API_KEY"),
        (error(400, "Your credit balance is too low."), "credit balance", "OPENAI_API_KEY"),
        (in_a_list(400, "API key not valid."), "HTTP 400: API key not valid.", "OPENAI_API_KEY"),
        (error(400, "Clé inconnue"), "Clé inconnue", "OPENAI_API_KEY"),
        (error(403, "Region not supported"), "Region not supported", "OPENAI_API_KEY"),
        (error(404, "No such model"), "No such model", "model's name"),
        (Raw(400, json.dumps({"object": "error", "message": CONTEXT})), "length is 2048", "--max-new-tokens"),
        (error(400, "Range of max_tokens should be [1, 2048]"), "[1, 2048]", "--max-new-tokens"),
    ],
)
def test_an_error_that_dooms_every_request_stops_the_run_at_once_with_its_reason(response, reason, cure):
    with serving(lambda _: response) as server, pytest.raises(UsageError) as stop:
        replies(server, retries=4)
    assert reason in str(stop.value)
    assert cure in str(stop.value)
    assert len(server.seen) <= 3  # the two in flight, and one control
    assert all("max_tokens" in body for body in server.seen)


def test_a_model_that_takes_no_pictures_stops_the_run():
    def blind(body):
        return "ok" if isinstance(body["messages"][0]["content"], str) else error(400, "not a multimodal model")

    file = io.BytesIO()
    Image.new("RGB", (30, 30)).save(file, "PNG")
    with serving(blind) as server, pytest.raises(UsageError, match="not a multimodal model"):
        replies(server, image=file.getvalue())


@pytest.mark.parametrize(
    ("response", "reason"),
    [
        (error(403, "Your input was flagged", metadata={"reasons": ["violence"]}), "HTTP 403: Your input was flagged"),
        (Raw(403, "Forbidden"), "HTTP 403: Forbidden"),
        (error(400, "maximum context length is 8192 tokens"), "8192"),
        (in_a_list(429, OVER_QUOTA, details=[{"quotaId": "RequestsPerMinutePerModel"}]), "HTTP 429"),
        (error(429, "Limit of tokens per min reached. Add a card under billing."), "HTTP 429"),
        (error(200, "Provider is down", code=502), "inside HTTP 200: Provider is down"),
        (Raw(200, '{"error": "Model unloaded"}'), "Model unloaded"),
        (in_a_choice(502, "Provider hung up"), "Provider hung up"),
    ],
)
@pytest.mark.parametrize("refused", [0, 5])
def test_an_error_about_one_request_fails_only_that_one(response, reason, refused):
    with serving(lambda body: response if prompt_of(body) == f"Question {refused}." else "ok") as server:
        answers = replies(server, count=8)
    failed = answers.pop(refused)
    assert reason in failed.error
    assert not failed.text
    assert [reply.text for reply in answers.values()] == ["ok"] * 7


def test_passing_trouble_inside_a_200_is_tried_again():
    busy = error(200, "Rate limited upstream", code=429)
    busy.headers["Retry-After"] = "0.01"
    responses = [busy, 'It says "error".']
    with serving(lambda _: responses.pop(0)) as server:
        assert replies(server, count=1, retries=1)[0].text == 'It says "error".'


def test_the_server_s_reason_is_given_without_the_ends_of_the_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    refusal = error(401, f"Incorrect API key provided: {KEY[:10]}******{KEY[-4:]}. Find yours in the console.")
    with serving(lambda _: refusal) as server, pytest.raises(UsageError) as stop:
        replies(server)
    assert "Incorrect API key provided: [key] Find yours" in str(stop.value)
