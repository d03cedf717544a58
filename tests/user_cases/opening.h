#pragma once

#include "framelens/app/review.h"

#include <cstdint>
#include <string>
#include <vector>

// What users of frame-rate tools complain of, each from the file to the figures.
namespace framelens::test {

/// Of a phone's MONOTONIC clock, in nanoseconds.
using Stamps = std::vector<std::int64_t>;

inline constexpr std::int64_t firstStamp = 400'000'000'000'000;

/// Continues `stamps`, or starts them, with frames at a steady rate.
Stamps steady(double fps, int frames, Stamps stamps = {firstStamp});

/// A SurfaceFlinger dump of the ring once `shown` frames have been shown.
std::string latencyDump(const Stamps& stamps, std::size_t shown, int hz = 60);

/// Dumps that overlap, up to the last frame.
std::string latencyDumps(const Stamps& stamps, int hz = 60);

std::string repeated(const std::string& text, int count);

/// A capture file as it is read and measured.
struct Opened {
    explicit Opened(const std::string& content, const Choices& choices = {});

    /// NaN if there is none.
    double operator[](metrics::Metric metric) const;
    /// Of each whole second; -1 where there is none.
    std::vector<double> fps() const;
    std::string warnings() const;
    std::string fact(const std::string& name) const;
    const Stream& stream() const { return *review.timeline->stream; }

    Session session;
    app::Review review;
};

/// The cause and remedy of the refusal; empty if the file is accepted.
std::string refusalOf(const std::string& content);

} // namespace framelens::test
