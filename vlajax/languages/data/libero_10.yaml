# In task order. The names and the English are LIBERO's (MIT licence).
# All languages but English are model-translated.
- name: LIVING_ROOM_SCENE2_put_both_the_alphabet_soup_and_the_tomato_sauce_in_the_basket
  en: put both the alphabet soup and the tomato sauce in the basket
  zh: 把字母汤和番茄调味汁都放进篮子里
  fr: mets la soupe alphabet et la sauce tomate dans le panier
  ja: アルファベットスープとトマトソースを両方かごに入れて
  ko: 알파벳 수프와 토마토소스를 둘 다 바구니에 넣어 줘
  es: pon tanto la sopa de letras como la salsa de tomate en la cesta
  pt: coloque a sopa de letrinhas e o molho de tomate na cesta
  ar: ضع كلاً من حساء الحروف وصلصة الطماطم في السلة
  th: ใส่ทั้งซุปตัวอักษรและซอสมะเขือเทศลงในตะกร้า
  vi: cho cả súp chữ cái và sốt cà chua vào giỏ
- name: LIVING_ROOM_SCENE2_put_both_the_cream_cheese_box_and_the_butter_in_the_basket
  en: put both the cream cheese box and the butter in the basket
  zh: 把奶油奶酪盒和黄油都放进篮子里
  fr: mets la boîte de fromage à la crème et le beurre dans le panier
  ja: クリームチーズの箱とバターを両方かごに入れて
  ko: 크림치즈 상자와 버터를 둘 다 바구니에 넣어 줘
  es: pon tanto la caja de queso crema como la mantequilla en la cesta
  pt: coloque a caixa de queijo cremoso e a manteiga na cesta
  ar: ضع كلاً من علبة الجبن الكريمي والزبدة في السلة
  th: ใส่ทั้งกล่องครีมชีสและเนยลงในตะกร้า
  vi: cho cả hộp phô mai kem và bơ vào giỏ
- name: KITCHEN_SCENE3_turn_on_the_stove_and_put_the_moka_pot_on_it
  en: turn on the stove and put the moka pot on it
  zh: 打开炉子，把摩卡壶放上去
  fr: allume la plaque de cuisson et pose la cafetière moka dessus
  ja: コンロをつけてその上にモカポットを置いて
  ko: 스토브를 켜고 그 위에 모카포트를 올려 줘
  es: enciende la estufa y pon la cafetera moka encima
  pt: ligue o fogão e coloque a cafeteira moka sobre ele
  ar: شغّل الموقد وضع إبريق الموكا عليه
  th: เปิดเตาแล้ววางหม้อโมกาไว้บนเตา
  vi: bật bếp và đặt ấm moka lên đó
- name: KITCHEN_SCENE4_put_the_black_bowl_in_the_bottom_drawer_of_the_cabinet_and_close_it
  en: put the black bowl in the bottom drawer of the cabinet and close it
  zh: 把黑碗放进柜子最下层的抽屉里，然后关上抽屉
  fr: mets le bol noir dans le tiroir du bas du meuble et referme-le
  ja: 黒いボウルをキャビネットの一番下の引き出しに入れて閉めて
  ko: 검은 그릇을 수납장의 맨 아래 서랍에 넣고 서랍을 닫아 줘
  es: pon el cuenco negro en el cajón inferior del armario y ciérralo
  pt: coloque a tigela preta na gaveta de baixo do armário e feche a gaveta
  ar: ضع الوعاء الأسود في الدرج السفلي للخزانة ثم أغلقه
  th: ใส่ชามสีดำลงในลิ้นชักล่างสุดของตู้แล้วปิดลิ้นชัก
  vi: đặt cái bát đen vào ngăn kéo dưới cùng của tủ rồi đóng lại
- name: LIVING_ROOM_SCENE5_put_the_white_mug_on_the_left_plate_and_put_the_yellow_and_white_mug_on_the_right_plate
  en: put the white mug on the left plate and put the yellow and white mug on the right plate
  zh: 把白色马克杯放到左边的盘子上，把黄白相间的马克杯放到右边的盘子上
  fr: mets la tasse blanche sur l'assiette de gauche et la tasse jaune et blanche sur l'assiette de droite
  ja: 白いマグカップを左の皿に置いて、黄色と白のマグカップを右の皿に置いて
  ko: 흰색 머그잔을 왼쪽 접시에 놓고 노란색과 흰색이 섞인 머그잔을 오른쪽 접시에 놓아 줘
  es: pon la taza blanca en el plato de la izquierda y la taza amarilla y blanca en el plato de la derecha
  pt: coloque a caneca branca no prato da esquerda e a caneca amarela e branca no prato da direita
  ar: ضع الكوب الأبيض على الطبق الأيسر وضع الكوب ذا اللونين الأصفر والأبيض على الطبق الأيمن
  th: วางแก้วมัคสีขาวบนจานด้านซ้ายและวางแก้วมัคสีเหลืองขาวบนจานด้านขวา
  vi: đặt cái cốc trắng lên đĩa bên trái và đặt cái cốc màu vàng trắng lên đĩa bên phải
- name: STUDY_SCENE1_pick_up_the_book_and_place_it_in_the_back_compartment_of_the_caddy
  en: pick up the book and place it in the back compartment of the caddy
  zh: 拿起书，放进收纳盒后面的格子里
  fr: prends le livre et place-le dans le compartiment arrière du range-tout
  ja: 本を取って収納ケースの奥の仕切りに入れて
  ko: 책을 집어서 정리함의 뒤쪽 칸에 넣어 줘
  es: toma el libro y colócalo en el compartimento trasero del organizador
  pt: pegue o livro e coloque-o no compartimento de trás do organizador
  ar: التقط الكتاب وضعه في القسم الخلفي من صندوق التنظيم
  th: หยิบหนังสือแล้วใส่ลงในช่องด้านหลังของกล่องใส่ของ
  vi: lấy quyển sách và đặt vào ngăn phía sau của hộp đựng đồ
- name: LIVING_ROOM_SCENE6_put_the_white_mug_on_the_plate_and_put_the_chocolate_pudding_to_the_right_of_the_plate
  en: put the white mug on the plate and put the chocolate pudding to the right of the plate
  zh: 把白色马克杯放到盘子上，把巧克力布丁放到盘子右边
  fr: mets la tasse blanche sur l'assiette et le pudding au chocolat à droite de l'assiette
  ja: 白いマグカップを皿の上に置いて、チョコレートプリンを皿の右に置いて
  ko: 흰색 머그잔을 접시 위에 놓고 초콜릿 푸딩을 접시 오른쪽에 놓아 줘
  es: pon la taza blanca sobre el plato y el pudín de chocolate a la derecha del plato
  pt: coloque a caneca branca no prato e o pudim de chocolate à direita do prato
  ar: ضع الكوب الأبيض على الطبق وضع بودينغ الشوكولاتة على يمين الطبق
  th: วางแก้วมัคสีขาวบนจานและวางพุดดิ้งช็อกโกแลตไว้ทางขวาของจาน
  vi: đặt cái cốc trắng lên đĩa và đặt bánh pudding sô cô la ở bên phải cái đĩa
- name: LIVING_ROOM_SCENE1_put_both_the_alphabet_soup_and_the_cream_cheese_box_in_the_basket
  en: put both the alphabet soup and the cream cheese box in the basket
  zh: 把字母汤和奶油奶酪盒都放进篮子里
  fr: mets la soupe alphabet et la boîte de fromage à la crème dans le panier
  ja: アルファベットスープとクリームチーズの箱を両方かごに入れて
  ko: 알파벳 수프와 크림치즈 상자를 둘 다 바구니에 넣어 줘
  es: pon tanto la sopa de letras como la caja de queso crema en la cesta
  pt: coloque a sopa de letrinhas e a caixa de queijo cremoso na cesta
  ar: ضع كلاً من حساء الحروف وعلبة الجبن الكريمي في السلة
  th: ใส่ทั้งซุปตัวอักษรและกล่องครีมชีสลงในตะกร้า
  vi: cho cả súp chữ cái và hộp phô mai kem vào giỏ
- name: KITCHEN_SCENE8_put_both_moka_pots_on_the_stove
  en: put both moka pots on the stove
  zh: 把两个摩卡壶都放到炉子上
  fr: mets les deux cafetières moka sur la plaque de cuisson
  ja: モカポットを両方ともコンロの上に置いて
  ko: 모카포트 두 개를 모두 스토브 위에 올려 줘
  es: pon las dos cafeteras moka sobre la estufa
  pt: coloque as duas cafeteiras moka no fogão
  ar: ضع إبريقي الموكا كليهما على الموقد
  th: วางหม้อโมกาทั้งสองใบบนเตา
  vi: đặt cả hai ấm moka lên bếp
- name: KITCHEN_SCENE6_put_the_yellow_and_white_mug_in_the_microwave_and_close_it
  en: put the yellow and white mug in the microwave and close it
  zh: 把黄白相间的马克杯放进微波炉，然后关上微波炉
  fr: mets la tasse jaune et blanche dans le micro-ondes et referme-le
  ja: 黄色と白のマグカップを電子レンジに入れて扉を閉めて
  ko: 노란색과 흰색이 섞인 머그잔을 전자레인지에 넣고 문을 닫아 줘
  es: pon la taza amarilla y blanca en el microondas y ciérralo
  pt: coloque a caneca amarela e branca no micro-ondas e feche-o
  ar: ضع الكوب ذا اللونين الأصفر والأبيض في الميكروويف ثم أغلقه
  th: ใส่แก้วมัคสีเหลืองขาวในไมโครเวฟแล้วปิดประตู
  vi: đặt cái cốc màu vàng trắng vào lò vi sóng rồi đóng lại
