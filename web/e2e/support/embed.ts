// People keep embedded boards. Each sample is as a release wrote it, and must open for ever: never edit one.
export const POSITION = "v=1&variant=international&fen=B%3AW27%2CK50%3ABK1%2C5&bottom=white";
export const PUZZLE = "v=1&variant=english&puzzle=1-b-uvwABCDF--abdefijo--in_wr_nw_Ak-la-1-bwx";
export const GAME =
  "v=1&game=eJxNUMtKw0AU_ZX0grsbMY8mIYjSirgU3HQRsrjzSFKaTGSSlEDpwn_wE9wqdtf_0eJvOInFdnfPuedxZzawJr0k1UIMumsaMwJCJpXBi3hBDnIHpYO5g8xF4WLmYuEiecg9lB7mXjxnAYoAswCLAClEHqIMMQ-RRSgizCIsIpOpuopJDbGD0FLeQJwkcL-WphnhruyYpZZ50UKKCSyKZSsNfdjtfl4_R2peEl8ZaqYUWdfzG0hTBC2brhwuZ8etqoUckjfA66qS46tmVlPUurVyquQlbHEDVb2WZsE9W_jGdJJ-798Pbx9fL_sjS0qYNEguOJXWg_D5NDVzU1pPcpqaKGCBTVM4RQrf5gZDRXpl4O1kEImgZ0MPeT0_F2eBLQfxM-mx3vn3TQxbShJmfNRjhN9nwZk1D_vRqv4-0rlKt-n2F8pTjK8&at=1&bottom=black";
