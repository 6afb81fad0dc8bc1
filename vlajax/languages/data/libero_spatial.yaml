# In task order. The names and the English are LIBERO's (MIT licence).
# All languages but English are model-translated.
- name: pick_up_the_black_bowl_between_the_plate_and_the_ramekin_and_place_it_on_the_plate
  en: pick up the black bowl between the plate and the ramekin and place it on the plate
  zh: 拿起盘子和小烤盅之间的黑碗，放到盘子上
  fr: prends le bol noir entre l'assiette et le ramequin et pose-le sur l'assiette
  ja: 皿とココットの間にある黒いボウルを取って皿の上に置いて
  ko: 접시와 라메킨 사이에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está entre el plato y el ramequín y colócalo sobre el plato
  pt: pegue a tigela preta que está entre o prato e o ramequim e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود بين الطبق وقالب الخبز الصغير وضعه على الطبق
  th: หยิบชามสีดำที่อยู่ระหว่างจานกับถ้วยอบแล้ววางลงบนจาน
  vi: nhấc cái bát đen ở giữa cái đĩa và chén nướng lên và đặt lên đĩa
- name: pick_up_the_black_bowl_next_to_the_ramekin_and_place_it_on_the_plate
  en: pick up the black bowl next to the ramekin and place it on the plate
  zh: 拿起小烤盅旁边的黑碗，放到盘子上
  fr: prends le bol noir à côté du ramequin et pose-le sur l'assiette
  ja: ココットの隣にある黒いボウルを取って皿の上に置いて
  ko: 라메킨 옆에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está junto al ramequín y colócalo sobre el plato
  pt: pegue a tigela preta que está ao lado do ramequim e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود بجانب قالب الخبز الصغير وضعه على الطبق
  th: หยิบชามสีดำที่อยู่ข้างถ้วยอบแล้ววางลงบนจาน
  vi: nhấc cái bát đen ở cạnh chén nướng lên và đặt lên đĩa
- name: pick_up_the_black_bowl_from_table_center_and_place_it_on_the_plate
  en: pick up the black bowl from table center and place it on the plate
  zh: 拿起桌子中央的黑碗，放到盘子上
  fr: prends le bol noir au centre de la table et pose-le sur l'assiette
  ja: テーブルの中央にある黒いボウルを取って皿の上に置いて
  ko: 테이블 중앙에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está en el centro de la mesa y colócalo sobre el plato
  pt: pegue a tigela preta que está no centro da mesa e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود في وسط الطاولة وضعه على الطبق
  th: หยิบชามสีดำที่อยู่กลางโต๊ะแล้ววางลงบนจาน
  vi: nhấc cái bát đen ở giữa bàn lên và đặt lên đĩa
- name: pick_up_the_black_bowl_on_the_cookie_box_and_place_it_on_the_plate
  en: pick up the black bowl on the cookie box and place it on the plate
  zh: 拿起饼干盒上的黑碗，放到盘子上
  fr: prends le bol noir sur la boîte de biscuits et pose-le sur l'assiette
  ja: クッキーの箱の上にある黒いボウルを取って皿の上に置いて
  ko: 쿠키 상자 위에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está sobre la caja de galletas y colócalo sobre el plato
  pt: pegue a tigela preta que está sobre a caixa de biscoitos e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود على علبة البسكويت وضعه على الطبق
  th: หยิบชามสีดำที่อยู่บนกล่องคุกกี้แล้ววางลงบนจาน
  vi: nhấc cái bát đen ở trên hộp bánh quy lên và đặt lên đĩa
- name: pick_up_the_black_bowl_in_the_top_drawer_of_the_wooden_cabinet_and_place_it_on_the_plate
  en: pick up the black bowl in the top drawer of the wooden cabinet and place it on the plate
  zh: 拿起木柜最上层抽屉里的黑碗，放到盘子上
  fr: prends le bol noir dans le tiroir du haut du meuble en bois et pose-le sur l'assiette
  ja: 木製キャビネットの一番上の引き出しの中にある黒いボウルを取って皿の上に置いて
  ko: 나무 수납장의 맨 위 서랍 안에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está en el cajón superior del armario de madera y colócalo sobre el plato
  pt: pegue a tigela preta que está na gaveta de cima do armário de madeira e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود في الدرج العلوي للخزانة الخشبية وضعه على الطبق
  th: หยิบชามสีดำที่อยู่ในลิ้นชักบนสุดของตู้ไม้แล้ววางลงบนจาน
  vi: nhấc cái bát đen trong ngăn kéo trên cùng của tủ gỗ lên và đặt lên đĩa
- name: pick_up_the_black_bowl_on_the_ramekin_and_place_it_on_the_plate
  en: pick up the black bowl on the ramekin and place it on the plate
  zh: 拿起小烤盅上的黑碗，放到盘子上
  fr: prends le bol noir sur le ramequin et pose-le sur l'assiette
  ja: ココットの上にある黒いボウルを取って皿の上に置いて
  ko: 라메킨 위에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está sobre el ramequín y colócalo sobre el plato
  pt: pegue a tigela preta que está sobre o ramequim e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود على قالب الخبز الصغير وضعه على الطبق
  th: หยิบชามสีดำที่อยู่บนถ้วยอบแล้ววางลงบนจาน
  vi: nhấc cái bát đen ở trên chén nướng lên và đặt lên đĩa
- name: pick_up_the_black_bowl_next_to_the_cookie_box_and_place_it_on_the_plate
  en: pick up the black bowl next to the cookie box and place it on the plate
  zh: 拿起饼干盒旁边的黑碗，放到盘子上
  fr: prends le bol noir à côté de la boîte de biscuits et pose-le sur l'assiette
  ja: クッキーの箱の隣にある黒いボウルを取って皿の上に置いて
  ko: 쿠키 상자 옆에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está junto a la caja de galletas y colócalo sobre el plato
  pt: pegue a tigela preta que está ao lado da caixa de biscoitos e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود بجانب علبة البسكويت وضعه على الطبق
  th: หยิบชามสีดำที่อยู่ข้างกล่องคุกกี้แล้ววางลงบนจาน
  vi: nhấc cái bát đen ở cạnh hộp bánh quy lên và đặt lên đĩa
- name: pick_up_the_black_bowl_on_the_stove_and_place_it_on_the_plate
  en: pick up the black bowl on the stove and place it on the plate
  zh: 拿起炉子上的黑碗，放到盘子上
  fr: prends le bol noir sur la plaque de cuisson et pose-le sur l'assiette
  ja: コンロの上にある黒いボウルを取って皿の上に置いて
  ko: 스토브 위에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está sobre la estufa y colócalo sobre el plato
  pt: pegue a tigela preta que está sobre o fogão e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود على الموقد وضعه على الطبق
  th: หยิบชามสีดำที่อยู่บนเตาแล้ววางลงบนจาน
  vi: nhấc cái bát đen ở trên bếp lên và đặt lên đĩa
- name: pick_up_the_black_bowl_next_to_the_plate_and_place_it_on_the_plate
  en: pick up the black bowl next to the plate and place it on the plate
  zh: 拿起盘子旁边的黑碗，放到盘子上
  fr: prends le bol noir à côté de l'assiette et pose-le sur l'assiette
  ja: 皿の隣にある黒いボウルを取って皿の上に置いて
  ko: 접시 옆에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está junto al plato y colócalo sobre el plato
  pt: pegue a tigela preta que está ao lado do prato e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود بجانب الطبق وضعه على الطبق
  th: หยิบชามสีดำที่อยู่ข้างจานแล้ววางลงบนจาน
  vi: nhấc cái bát đen ở cạnh cái đĩa lên và đặt lên đĩa
- name: pick_up_the_black_bowl_on_the_wooden_cabinet_and_place_it_on_the_plate
  en: pick up the black bowl on the wooden cabinet and place it on the plate
  zh: 拿起木柜上的黑碗，放到盘子上
  fr: prends le bol noir sur le meuble en bois et pose-le sur l'assiette
  ja: 木製キャビネットの上にある黒いボウルを取って皿の上に置いて
  ko: 나무 수납장 위에 있는 검은 그릇을 집어서 접시 위에 놓아 줘
  es: toma el cuenco negro que está sobre el armario de madera y colócalo sobre el plato
  pt: pegue a tigela preta que está sobre o armário de madeira e coloque-a no prato
  ar: التقط الوعاء الأسود الموجود على الخزانة الخشبية وضعه على الطبق
  th: หยิบชามสีดำที่อยู่บนตู้ไม้แล้ววางลงบนจาน
  vi: nhấc cái bát đen ở trên tủ gỗ lên và đặt lên đĩa
