"""Each export through its trainer's own loader. These tools pin other versions than ours: see docs/export.md."""

import re
import runpy

import pytest

import figmill


def tasks(drawn):
    return [task for sample in figmill.load(drawn, "charts") for task in sample.tasks]


@pytest.fixture
def model(tmp_path):
    pytest.importorskip("transformers", reason="needs figmill[local]")
    from tiny_models import tiny_model

    return tiny_model(tmp_path / "model", "llava")


def test_swift(drawn, tmp_path):
    swift = pytest.importorskip("swift.dataset", reason="needs ms-swift")
    from swift.rewards import orms

    figmill.export_to(drawn, "swift", tmp_path, split="charts")
    rows, _ = swift.load_dataset(str(tmp_path / "charts.jsonl"), strict=True, remove_unused_columns=False)
    assert [row["messages"][-1]["content"] for row in rows] == [task.answer for task in tasks(drawn)]
    assert [len(row["images"] or ()) for row in rows] == [task.input == "image" for task in tasks(drawn)]
    runpy.run_path(str(tmp_path / "figmill_reward.py"))
    assert orms["figmill"](args=None)([tasks(drawn)[0].answer, ""], **rows[:2]) == [1, 0]


def test_llamafactory(drawn, model, tmp_path):
    data = pytest.importorskip("llamafactory.data", reason="needs llamafactory")
    from llamafactory.hparams import DataArguments, ModelArguments
    from llamafactory.model import load_tokenizer
    from transformers import Seq2SeqTrainingArguments

    figmill.export_to(drawn, "llamafactory", tmp_path / "out", split="charts")
    given = DataArguments(
        dataset="figmill_charts", dataset_dir=str(tmp_path / "out"), template="llava", cutoff_len=9999
    )
    settings = ModelArguments(model_name_or_path=model)
    parts = load_tokenizer(settings)
    template = data.get_template_and_fix_tokenizer(parts["tokenizer"], given)
    training = Seq2SeqTrainingArguments(tmp_path / "run", use_cpu=True)
    rows = data.get_dataset(template, settings, given, training, "sft", **parts)["train_dataset"]
    for row, task in zip(rows, tasks(drawn), strict=True):
        assert task.answer in parts["tokenizer"].decode([token for token in row["labels"] if token >= 0])
        assert len(row["images"] or ()) == (task.input == "image")


def test_verl(drawn, model, tmp_path):
    verl = pytest.importorskip("verl.utils.dataset.rl_dataset", reason="needs verl")
    from hydra import compose, initialize_config_module
    from omegaconf import DictConfig
    from transformers import AutoProcessor
    from verl.trainer.ppo.reward import get_custom_reward_fn

    advice = figmill.export_to(drawn, "verl", tmp_path / "out", split="charts").advice
    with initialize_config_module("verl.trainer.config", version_base=None):
        settings = compose("ppo_trainer", re.findall(r"[\w.]+=[^\s:]+", advice))  # refuses a name that it lacks
    assert settings.data.max_prompt_length > 512
    processor, config = AutoProcessor.from_pretrained(model), DictConfig({"filter_overlong_prompts": False})
    rows = verl.RLHFDataset(str(tmp_path / "out" / "charts.parquet"), processor.tokenizer, config, processor)
    score = get_custom_reward_fn(settings)
    for row, task in zip(rows, tasks(drawn), strict=True):
        content = row["raw_prompt"][0]["content"]
        assert content == task.prompt if task.input == "text" else content[0]["image"].width > 100
        assert score(row["data_source"], task.answer, row["reward_model"]["ground_truth"], row["extra_info"]) == 1
