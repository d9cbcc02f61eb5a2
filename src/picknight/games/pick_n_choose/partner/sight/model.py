"""SigLIP, which turns a picture or a text into a vector. Those that mean the same are alike."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoTokenizer, SiglipModel
from transformers.utils import logging

from picknight.errors import BadInput
from picknight.games.pick_n_choose.partner.sight.pictures import pixels
from picknight.games.pick_n_choose.partner.sight.vectors import Vectors


class Model:
    """It reads only `folder`, and never the network."""

    def __init__(self, folder: Path) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        if "OMP_NUM_THREADS" not in os.environ:
            torch.set_num_threads(min(4, max(1, (os.cpu_count() or 1) // 2)))
        # Three times as fast where the processor has it, and far slower where it has not.
        halves = any(map(torch.cpu.get_capabilities().get, ("avx512_bf16", "amx_bf16")))
        self._dtype = torch.bfloat16 if halves else torch.float32
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True)
            self._siglip, loading = SiglipModel.from_pretrained(
                folder, dtype=self._dtype, local_files_only=True, output_loading_info=True
            )
            whole = not loading["missing_keys"]
        except Exception:
            whole = False
        if not whole:
            raise BadInput(f"{str(folder)!r} does not hold a whole SigLIP model")

    @property
    def fingerprint(self) -> str:
        """The same for two copies of one model."""
        weights = self._siglip.text_model.head.weight.detach().bfloat16().float()
        return hashlib.sha256(weights.numpy().tobytes()).hexdigest()[:16]

    def of_texts(self, texts: Sequence[str]) -> Vectors:
        # It was trained on texts that were padded to their full length, and fails on any other.
        length = self._siglip.config.text_config.max_position_embeddings
        tokens = self._tokenizer(
            list(texts), padding="max_length", max_length=length, truncation=True
        )
        return self._run(self._siglip.text_model, torch.tensor(tokens["input_ids"]))

    def of_picture(self, data: bytes) -> Vectors | None:
        """None if it is blank."""
        if (square := pixels(data, self._siglip.config.vision_config.image_size)) is None:
            return None
        return self._run(self._siglip.vision_model, torch.tensor(square[None], dtype=self._dtype))

    def _run(self, tower: Any, batch: Any) -> Vectors:
        with torch.inference_mode():
            vectors = torch.nn.functional.normalize(tower(batch).pooler_output.float())
        return np.asarray(vectors)
