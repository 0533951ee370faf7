# The models that the tutor can fetch and prepare. Sizes are in bytes.
# `recipe` is how the publisher's files become what the engine loads. An `adapter` is merged into them.

models:
  whisper-base:
    roles: [listener]
    source: openai/whisper-base
    revision: e37978b90ca9030d5170a5c07aadb050351a65bb
    licence: Apache-2.0
    recipe: whisper-int8
    adapter: listener-whisper-base.safetensors
    prepared_mb: 80
    files:
      - {path: config.json, size: 1983, sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1}
      - {path: generation_config.json, size: 3807, sha256: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4}
      - {path: tokenizer.json, size: 2480466, sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566}
      - {path: model.safetensors, size: 290403936, sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b}

  whisper-small:
    roles: [listener]
    source: openai/whisper-small
    revision: 973afd24965f72e36ca33b3055d56a652f456b4d
    licence: Apache-2.0
    recipe: whisper-int8
    prepared_mb: 252
    files:
      - {path: config.json, size: 1967, sha256: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4}
      - {path: generation_config.json, size: 3868, sha256: 71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53}
      - {path: tokenizer.json, size: 2480466, sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566}
      - {path: model.safetensors, size: 966995080, sha256: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b}

  smollm2-360m:
    roles: [safety, eager, converser, planner]
    source: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    licence: Apache-2.0
    recipe: smollm-q4_0
    prepared_mb: 229
    files:
      - {path: config.json, size: 846, sha256: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee}
      - {path: tokenizer.json, size: 2104556, sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c}
      - {path: tokenizer_config.json, size: 3764, sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df}
      - {path: model.safetensors, size: 723674912, sha256: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e}

  smollm2-1.7b:
    roles: [planner, deeper, converser, safety, eager]
    source: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: 31b70e2e869a7173562077fd711b654946d38674
    licence: Apache-2.0
    recipe: smollm-q4_0
    prepared_mb: 1015
    files:
      - {path: config.json, size: 908, sha256: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea}
      - {path: tokenizer.json, size: 2104556, sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c}
      - {path: tokenizer_config.json, size: 3764, sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df}
      - {path: model.safetensors, size: 3422777952, sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8}

  smollm3-3b:
    roles: [converser, planner]
    source: HuggingFaceTB/SmolLM3-3B
    revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
    licence: Apache-2.0
    recipe: smollm-q4_0
    prepared_mb: 1870
    files:
      - {path: config.json, size: 1915, sha256: c72b1031274ff4626e434d0019e88e95a767460135db9ee492eb80652b786af1}
      - {path: tokenizer.json, size: 17208819, sha256: 7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005}
      - {path: chat_template.jinja, size: 5572, sha256: a67c8ce5792ac7cabbdd2c00d55bcea8e5f634408502ac27473e5a02366cab39}
      - {path: model-00001-of-00002.safetensors, size: 4966315264, sha256: e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd}
      - {path: model-00002-of-00002.safetensors, size: 1183919744, sha256: 6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43}

  minilm-l6:
    roles: []
    source: Xenova/all-MiniLM-L6-v2
    revision: 751bff37182d3f1213fa05d7196b954e230abad9
    licence: Apache-2.0
    recipe: onnx
    prepared_mb: 24
    files:
      - {path: onnx/model_quantized.onnx, size: 22972370, sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1}
      - {path: tokenizer.json, size: 711661, sha256: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0}

  nli-deberta-xsmall:
    roles: []
    source: cross-encoder/nli-deberta-v3-xsmall
    revision: a150876415327c80daeff35ca6f68f5ed8cf5c24
    licence: Apache-2.0
    recipe: deberta-int8
    prepared_mb: 51
    files:
      - {path: config.json, size: 1053, sha256: 8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342}
      - {path: tokenizer.json, size: 8656624, sha256: 5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964}
      - {path: model.safetensors, size: 283353172, sha256: 4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9}

  ljspeech:
    roles: [voice]
    source: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    licence: MIT
    recipe: piper
    prepared_mb: 64
    files:
      - {path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx, size: 63531379, sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22}
      - {path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json, size: 4972, sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860}

  john:
    roles: [voice]
    source: rhasspy/piper-voices
    revision: 787e2bde51f316fdd6727dbe37b765f37c766413
    licence: MIT
    recipe: piper
    prepared_mb: 64
    files:
      - {path: en/en_US/john/medium/en_US-john-medium.onnx, size: 63531379, sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988}
      - {path: en/en_US/john/medium/en_US-john-medium.onnx.json, size: 4965, sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a}
