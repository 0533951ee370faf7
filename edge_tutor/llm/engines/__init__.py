"""llama.cpp and OpenAI-compatible servers, behind small interfaces."""
