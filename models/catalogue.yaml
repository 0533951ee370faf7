# The models that the tutor can fetch and prepare. Sizes are in bytes.
# `recipe` is how the publisher's files become what the engine loads.

models:
  whisper-base:
    roles: [listener]
    source: openai/whisper-base
    revision: e37978b90ca9030d5170a5c07aadb050351a65bb
    licence: Apache-2.0
    recipe: whisper-int8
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
