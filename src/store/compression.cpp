#include "src/store/compression.h"

#include "src/store/damage.h"

#include <zstd.h>

#include <memory>
#include <new>

namespace framelens::store {

Bytes compress(const Bytes& plain) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx);
    if (!context) {
        throw std::bad_alloc();
    }
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    Bytes packed(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc(); // With room for the worst case, only memory can run out.
    }
    return {packed.data(), packed.data() + size};
}

Bytes decompress(const Bytes& packed, std::size_t limit) {
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    requireIntact(size <= limit, "a compressed chunk has an impossible size");
    Bytes plain(size);
    requireIntact(ZSTD_decompress(plain.data(), size, packed.data(), packed.size()) == size,
                  "a compressed chunk fails its checksum");
    return plain;
}

} // namespace framelens::store
