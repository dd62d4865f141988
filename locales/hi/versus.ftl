versus_two_players = दो खिलाड़ी
versus_two_players_detail = एक कीबोर्ड या स्क्रीन पर।
versus_two_players_timed = दो लोग कदम-कदम नहीं खेल सकते, इसलिए साँप दौड़ेंगे।
versus_one_rival = एक बॉट
versus_one_rival_detail = कंप्यूटर से मुकाबला।
versus_three_rivals = तीन बॉट
versus_three_rivals_detail = चार साँप। आखिर तक टिकें!
versus_online_detail = दोस्त को लिंक भेजें।

versus_share_rules = नियम शेयर करें
versus_size = साइज़
versus_size_small = छोटा
versus_size_normal = नॉर्मल
versus_size_large = बड़ा
versus_size_vast = विशाल
versus_size_tall = लंबा
versus_speed_default = डिफ़ॉल्ट

versus_seats = खिलाड़ी
versus_seat = खिलाड़ी { $number }
versus_seat_human = इंसान
versus_seat_rival = बॉट
versus_seat_empty = कोई नहीं
versus_seat_keys = खिलाड़ी { $number } के बटन
versus_rivals = बॉट
versus_skill = हुनर
versus_first_gamepad = पहला गेमपैड
