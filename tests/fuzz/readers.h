#pragma once

#include <stddef.h>
#include <stdint.h>

/* libFuzzer's entry point, which the seeded mutation test calls too. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
