#pragma once

#include <stdexcept>

namespace framelens::store {

/// The file holds something that FrameLens cannot have written. The text says what, as a phrase.
/// It leaves the module as an Error that names the file.
class Damage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void requireIntact(bool holds, const char* otherwise) {
    if (!holds) {
        throw Damage(otherwise);
    }
}

} // namespace framelens::store
