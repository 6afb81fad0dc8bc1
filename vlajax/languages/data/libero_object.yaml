# In task order. The names and the English are LIBERO's (MIT licence).
# All languages but English are model-translated.
- name: pick_up_the_alphabet_soup_and_place_it_in_the_basket
  en: pick up the alphabet soup and place it in the basket
  zh: 拿起字母汤，放进篮子里
  fr: prends la soupe alphabet et mets-la dans le panier
  ja: アルファベットスープを取ってかごに入れて
  ko: 알파벳 수프를 집어서 바구니에 넣어 줘
  es: toma la sopa de letras y colócala en la cesta
  pt: pegue a sopa de letrinhas e coloque-a na cesta
  ar: التقط حساء الحروف وضعه في السلة
  th: หยิบซุปตัวอักษรแล้วใส่ลงในตะกร้า
  vi: lấy súp chữ cái và đặt vào giỏ
- name: pick_up_the_cream_cheese_and_place_it_in_the_basket
  en: pick up the cream cheese and place it in the basket
  zh: 拿起奶油奶酪，放进篮子里
  fr: prends le fromage à la crème et mets-le dans le panier
  ja: クリームチーズを取ってかごに入れて
  ko: 크림치즈를 집어서 바구니에 넣어 줘
  es: toma el queso crema y colócalo en la cesta
  pt: pegue o queijo cremoso e coloque-o na cesta
  ar: التقط الجبن الكريمي وضعه في السلة
  th: หยิบครีมชีสแล้วใส่ลงในตะกร้า
  vi: lấy phô mai kem và đặt vào giỏ
- name: pick_up_the_salad_dressing_and_place_it_in_the_basket
  en: pick up the salad dressing and place it in the basket
  zh: 拿起沙拉酱，放进篮子里
  fr: prends la sauce salade et mets-la dans le panier
  ja: サラダドレッシングを取ってかごに入れて
  ko: 샐러드드레싱을 집어서 바구니에 넣어 줘
  es: toma el aderezo para ensalada y colócalo en la cesta
  pt: pegue o molho para salada e coloque-o na cesta
  ar: التقط تتبيلة السلطة وضعها في السلة
  th: หยิบน้ำสลัดแล้วใส่ลงในตะกร้า
  vi: lấy sốt trộn salad và đặt vào giỏ
- name: pick_up_the_bbq_sauce_and_place_it_in_the_basket
  en: pick up the bbq sauce and place it in the basket
  zh: 拿起烧烤酱，放进篮子里
  fr: prends la sauce barbecue et mets-la dans le panier
  ja: バーベキューソースを取ってかごに入れて
  ko: 바비큐 소스를 집어서 바구니에 넣어 줘
  es: toma la salsa barbacoa y colócala en la cesta
  pt: pegue o molho barbecue e coloque-o na cesta
  ar: التقط صلصة الباربكيو وضعها في السلة
  th: หยิบซอสบาร์บีคิวแล้วใส่ลงในตะกร้า
  vi: lấy sốt BBQ và đặt vào giỏ
- name: pick_up_the_ketchup_and_place_it_in_the_basket
  en: pick up the ketchup and place it in the basket
  zh: 拿起番茄酱，放进篮子里
  fr: prends le ketchup et mets-le dans le panier
  ja: ケチャップを取ってかごに入れて
  ko: 케첩을 집어서 바구니에 넣어 줘
  es: toma el kétchup y colócalo en la cesta
  pt: pegue o ketchup e coloque-o na cesta
  ar: التقط الكاتشب وضعه في السلة
  th: หยิบเคตชัปแล้วใส่ลงในตะกร้า
  vi: lấy tương cà và đặt vào giỏ
- name: pick_up_the_tomato_sauce_and_place_it_in_the_basket
  en: pick up the tomato sauce and place it in the basket
  zh: 拿起番茄调味汁，放进篮子里
  fr: prends la sauce tomate et mets-la dans le panier
  ja: トマトソースを取ってかごに入れて
  ko: 토마토소스를 집어서 바구니에 넣어 줘
  es: toma la salsa de tomate y colócala en la cesta
  pt: pegue o molho de tomate e coloque-o na cesta
  ar: التقط صلصة الطماطم وضعها في السلة
  th: หยิบซอสมะเขือเทศแล้วใส่ลงในตะกร้า
  vi: lấy sốt cà chua và đặt vào giỏ
- name: pick_up_the_butter_and_place_it_in_the_basket
  en: pick up the butter and place it in the basket
  zh: 拿起黄油，放进篮子里
  fr: prends le beurre et mets-le dans le panier
  ja: バターを取ってかごに入れて
  ko: 버터를 집어서 바구니에 넣어 줘
  es: toma la mantequilla y colócala en la cesta
  pt: pegue a manteiga e coloque-a na cesta
  ar: التقط الزبدة وضعها في السلة
  th: หยิบเนยแล้วใส่ลงในตะกร้า
  vi: lấy bơ và đặt vào giỏ
- name: pick_up_the_milk_and_place_it_in_the_basket
  en: pick up the milk and place it in the basket
  zh: 拿起牛奶，放进篮子里
  fr: prends le lait et mets-le dans le panier
  ja: 牛乳を取ってかごに入れて
  ko: 우유를 집어서 바구니에 넣어 줘
  es: toma la leche y colócala en la cesta
  pt: pegue o leite e coloque-o na cesta
  ar: التقط الحليب وضعه في السلة
  th: หยิบนมแล้วใส่ลงในตะกร้า
  vi: lấy sữa và đặt vào giỏ
- name: pick_up_the_chocolate_pudding_and_place_it_in_the_basket
  en: pick up the chocolate pudding and place it in the basket
  zh: 拿起巧克力布丁，放进篮子里
  fr: prends le pudding au chocolat et mets-le dans le panier
  ja: チョコレートプリンを取ってかごに入れて
  ko: 초콜릿 푸딩을 집어서 바구니에 넣어 줘
  es: toma el pudín de chocolate y colócalo en la cesta
  pt: pegue o pudim de chocolate e coloque-o na cesta
  ar: التقط بودينغ الشوكولاتة وضعه في السلة
  th: หยิบพุดดิ้งช็อกโกแลตแล้วใส่ลงในตะกร้า
  vi: lấy bánh pudding sô cô la và đặt vào giỏ
- name: pick_up_the_orange_juice_and_place_it_in_the_basket
  en: pick up the orange juice and place it in the basket
  zh: 拿起橙汁，放进篮子里
  fr: prends le jus d'orange et mets-le dans le panier
  ja: オレンジジュースを取ってかごに入れて
  ko: 오렌지 주스를 집어서 바구니에 넣어 줘
  es: toma el jugo de naranja y colócalo en la cesta
  pt: pegue o suco de laranja e coloque-o na cesta
  ar: التقط عصير البرتقال وضعه في السلة
  th: หยิบน้ำส้มแล้วใส่ลงในตะกร้า
  vi: lấy nước cam và đặt vào giỏ
