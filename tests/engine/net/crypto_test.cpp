#include "engine/net/crypto.h"

#include <gtest/gtest.h>

namespace rb::net {
namespace {

TEST(SealedBoxes, OpenOnlyUnalteredAndWithTheSamePasswordNonceAndCounter) {
  const Token salt = random_token();
  const Token nonce = random_token();
  const Key key = key_from_password("right", salt);
  Bytes box = seal(as_bytes("status"), key, nonce, 1);
  EXPECT_EQ(as_text(box).find("status"), std::string_view::npos);
  EXPECT_EQ(as_text(open_sealed(box, key_from_password("right", salt), nonce, 1).value()),
            "status");
  EXPECT_FALSE(open_sealed(box, key_from_password("wrong", salt), nonce, 1));
  EXPECT_FALSE(open_sealed(box, key, salt, 1));
  EXPECT_FALSE(open_sealed(box, key, nonce, 2));
  EXPECT_FALSE(open_sealed(ByteSpan(box).first(3), key, nonce, 1));
  box.back() ^= 1;
  EXPECT_FALSE(open_sealed(box, key, nonce, 1));
}

TEST(Digests, DependOnTheContentAndTheKey) {
  const Token plain = digest(as_bytes("a"));
  // BLAKE2b, 16 bytes long, under a key of 16 zeros. Released clients name maps by it.
  EXPECT_EQ(token_text(plain), "15d61d4bf5c7f6911494d1eda8ac10af");
  EXPECT_FALSE(same_token(plain, digest(as_bytes("b"))));
  EXPECT_FALSE(same_token(plain, digest(as_bytes("a"), {1})));
}

}  // namespace
}  // namespace rb::net
