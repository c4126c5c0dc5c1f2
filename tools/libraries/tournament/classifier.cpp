#include "tools/libraries/tournament/classifier.h"

#include <algorithm>
#include <cmath>

namespace rb::tool {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Added to each feature's variance within classes, so that a few samples are enough to train on.
constexpr double shrinkage = 0.05;

std::vector<double> inverse_deviations(std::span<const LabelledSample> samples) {
  const auto count = double(samples.size());
  std::vector<double> scales(samples.front().features.size());
  for (std::size_t i = 0; i < scales.size(); ++i) {
    double mean = 0;
    double variance = 0;
    for (const LabelledSample& sample : samples) mean += sample.features[i] / count;
    for (const LabelledSample& sample : samples) {
      variance += (sample.features[i] - mean) * (sample.features[i] - mean) / count;
    }
    scales[i] = variance > 1e-12 ? 1 / std::sqrt(variance) : 0;
  }
  return scales;
}

/// Reads and replaces the lower triangle.
Matrix cholesky_factor(Matrix matrix) {
  for (std::size_t row = 0; row < matrix.size(); ++row) {
    for (std::size_t column = 0; column <= row; ++column) {
      double rest = matrix[row][column];
      for (std::size_t i = 0; i < column; ++i) rest -= matrix[row][i] * matrix[column][i];
      matrix[row][column] = row == column ? std::sqrt(rest) : rest / matrix[column][column];
    }
  }
  return matrix;
}

}  // namespace

Classifier::Classifier(std::span<const LabelledSample> samples)
    : scales_(inverse_deviations(samples)) {
  const std::size_t size = scales_.size();
  const int classes = std::ranges::max(samples, {}, &LabelledSample::label).label + 1;
  class_means_.assign(classes, std::vector<double>(size));
  for (const LabelledSample& sample : samples) {
    const auto members = double(std::ranges::count(samples, sample.label, &LabelledSample::label));
    const std::vector<double> point = standardised(sample.features);
    for (std::size_t i = 0; i < size; ++i) class_means_[sample.label][i] += point[i] / members;
  }
  Matrix covariance(size, std::vector<double>(size));
  for (std::size_t i = 0; i < size; ++i) covariance[i][i] = shrinkage;
  for (const LabelledSample& sample : samples) {
    const std::vector<double> point = standardised(sample.features);
    const std::vector<double>& mean = class_means_[sample.label];
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j <= i; ++j) {
        covariance[i][j] += (point[i] - mean[i]) * (point[j] - mean[j]) / double(samples.size());
      }
    }
  }
  cholesky_ = cholesky_factor(std::move(covariance));
}

std::vector<double> Classifier::standardised(std::span<const double> features) const {
  std::vector<double> point(scales_.size());
  for (std::size_t i = 0; i < point.size(); ++i) point[i] = features[i] * scales_[i];
  return point;
}

int Classifier::classify(std::span<const double> features) const {
  const std::vector<double> point = standardised(features);
  const auto squared_distance = [&](const std::vector<double>& mean) {
    std::vector<double> solved(point.size());
    double sum = 0;
    for (std::size_t i = 0; i < point.size(); ++i) {
      solved[i] = point[i] - mean[i];
      for (std::size_t j = 0; j < i; ++j) solved[i] -= cholesky_[i][j] * solved[j];
      solved[i] /= cholesky_[i][i];
      sum += solved[i] * solved[i];
    }
    return sum;
  };
  return int(std::ranges::min_element(class_means_, {}, squared_distance) - class_means_.begin());
}

}  // namespace rb::tool
