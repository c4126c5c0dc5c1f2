// Names the class of a list of numbers, by linear discriminant analysis.
#pragma once

#include <span>
#include <vector>

namespace rb::tool {

struct LabelledSample {
  int label = 0;  ///< From 0.
  std::vector<double> features;
};

/// Picks the nearest class mean, once features are scaled so that they vary equally and
/// independently within a class.
class Classifier {
 public:
  /// There must be a sample of every label up to the highest.
  explicit Classifier(std::span<const LabelledSample> samples);

  int classify(std::span<const double> features) const;

 private:
  std::vector<double> standardised(std::span<const double> features) const;

  std::vector<double> scales_;  ///< One over each feature's standard deviation.
  std::vector<std::vector<double>> class_means_;
  /// The lower triangle whose product with its transpose is the covariance within classes.
  std::vector<std::vector<double>> cholesky_;
};

}  // namespace rb::tool
